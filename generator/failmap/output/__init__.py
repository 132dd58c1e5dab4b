"""Writing files into the output folder."""
