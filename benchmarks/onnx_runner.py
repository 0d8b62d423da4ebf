"""ONNX's own backend test runner on its cases of the Pad operator, on ONNX Runtime. Prints how many it ran."""

import re
import unittest

import onnx.backend.test
import onnxruntime.backend

PAD = re.compile(r"test_((constant|edge|reflect|wrap)_pad|operator_pad|\w+Pad2d)\w*_cpu")

groups = onnx.backend.test.BackendTest(onnxruntime.backend, __name__).test_cases.values()
suite = unittest.TestSuite(group(name) for group in groups for name in dir(group) if PAD.fullmatch(name))
print(suite.run(unittest.TestResult()).testsRun)
