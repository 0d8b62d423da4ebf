"""What each ONNX node that reads past a border means, by ONNX's text at the node's opset.

Where the text is silent and ONNX's own node tests are not, the tests decide. Sums are taken in float64.
"""

from padspec.audit.meaning.model import NotEvaluated, run_model
from padspec.audit.meaning.nodes import answer, reads_past_border
from padspec.audit.meaning.request import Undecided
from padspec.definitions import Invalid

__all__ = ["Invalid", "NotEvaluated", "Undecided", "answer", "reads_past_border", "run_model"]
