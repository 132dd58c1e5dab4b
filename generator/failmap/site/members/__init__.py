"""Sign-in, and the sealed files that only members can open."""
