"""Turns results into tables, pages and text for people. It needs no framework."""
