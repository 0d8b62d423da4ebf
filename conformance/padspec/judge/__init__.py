"""Turns a case and an answer into a verdict, a diagnosis and a picture. No function changes its arguments."""
