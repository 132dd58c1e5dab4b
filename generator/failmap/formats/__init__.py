"""The readers of what releases stored: records, bundles and sites. A released format is frozen, so it always opens."""
