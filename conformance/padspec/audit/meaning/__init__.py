"""What each ONNX node that reads past a border means, by ONNX's text at the node's opset.

Where the text is silent and ONNX's own node tests are not, the tests decide. Sums are taken in float64.
"""

from padspec.audit.meaning.nodes import answer, reads_past_border
from padspec.audit.meaning.request import Undecided
from padspec.definitions import Invalid

__all__ = ["Invalid", "Undecided", "answer", "reads_past_border"]
