"""Makes repro scripts in the host, from the programs that `worker/describing/` prints."""
