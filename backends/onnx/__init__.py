"""ONNX models, run by ONNX Runtime and by the reference evaluator of the onnx package."""
