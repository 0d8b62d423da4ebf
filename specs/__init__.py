"""The bundled suite: one YAML file a feature, at the path of its id."""
