# How Konsil read this file. For the next file from the same source, add: --answers mapping.yaml
# It holds what you decided about columns, units, methods and labels. You can edit it.

# Konsil found these columns by their headers:
# hive.column: Hive
# stores.column: Stores (kg)
# mites.column: Mites per 100 bees
