"""Microsoft Cognitive Toolkit (CNTK)."""
