"""The search for the most informative classification. Importing its modules starts numba."""
