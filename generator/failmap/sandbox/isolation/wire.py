"""The messages between a warm server and its client."""

import struct

# The server's first message, after which the client sends WARM_UP.
GREETING = struct.Struct("??")  # whether its jobs have a loopback of their own, and a /proc

# A request is what to do, and the size of its marshalled details. Those are in a file that the two share, so that the
# details of a job can be read by the job's own process, and never by the server.
REQUEST = struct.Struct("BI")
RUN_JOB, LEARN_DRIVER, WARM_UP = range(3)
REPLY = struct.Struct("id?")  # the exit code, the CPU seconds, and whether processes were left running
