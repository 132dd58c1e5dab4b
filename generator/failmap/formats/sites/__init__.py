"""Reading a published site, or a part of one, in any release's layout."""
