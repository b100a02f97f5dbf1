"""`wordgames`, with the server, its limits, its port and its clock chosen by the environment.

It also has `/large`, an answer of 20 MB, which is more than sockets and buffers will hold.
"""

import os
import sys
import time
from pathlib import Path

if shift := os.environ.get("CLOCK_SHIFT_FILE"):
    true_time = time.time
    time.time = lambda: true_time() + float(Path(shift).read_text())

from wordgames.cli import main
from wordgames.cli.host import serve
from wordgames.web.serving import connections, server

server.SERVER = os.environ.get("SERVER", server.SERVER)
connections.PATIENCE = float(os.environ.get("PATIENCE", connections.PATIENCE))
connections.MOST_CONNECTIONS = int(os.environ.get("MOST", connections.MOST_CONNECTIONS))
real_run = server.run


def run_with_a_large_answer(app, *args, **options):
    app.add_url_rule("/large", "large", lambda: app.response_class([bytes(2**16)] * 320))
    real_run(app, *args, **options)


server.run = run_with_a_large_answer
serve.DEFAULT_PORT = int(os.environ.get("DEFAULT_PORT", serve.DEFAULT_PORT))
sys.exit(main())
