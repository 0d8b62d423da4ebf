"""Rewrites an ONNX node that a runtime gets wrong as plainer nodes, which give its answer at every size."""
