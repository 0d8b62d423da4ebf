"""OpenVINO."""

import os

# Importing openvino sends a usage event unless CI is exactly this. Some CI services set it to something else, which
# the manifest's default would leave in place.
os.environ["CI"] = "true"
