"""The consultations in a browser. The pages show and pass on; the consultation decides."""
