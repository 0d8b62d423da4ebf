"""YAML files to validated features, and features to cases."""
