# Times R's loglin for associations.py. Arguments: a CSV of cases, and the model's edges as a:b,c:d.
arguments <- commandArgs(trailingOnly = TRUE)
counts <- table(read.csv(arguments[1]))
edges <- strsplit(strsplit(arguments[2], ",")[[1]], ":")
for (eps in c(1e-10 * sum(counts), 0.1)) {  # Konsil's tolerance, then loglin's own default
  seconds <- system.time(fit <- loglin(counts, edges, eps = eps, iter = 1000, print = FALSE))
  cat(seconds[["user.self"]] + seconds[["sys.self"]], format(fit$lrt, digits = 15), "\n")
}
