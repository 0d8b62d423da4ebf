"""Plans a run's cases, measures their verdicts, then explains them. It knows nothing of pytest or of baselines."""
