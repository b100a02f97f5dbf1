"""Groups and their members, and how a device comes to play as one."""
