"""The bundled backends: one folder a framework, with its manifest, adapter and recorded baselines."""
