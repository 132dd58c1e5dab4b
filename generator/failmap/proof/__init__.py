"""Running families, deciding whether that proves their stories, and making their records."""
