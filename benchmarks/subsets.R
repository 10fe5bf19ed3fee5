# Times leaps on a CSV file whose last column is the response. Called by subsets.py.
# Prints the seconds, then one line for each size with the positions (from 0) of the best subset's columns.
library(leaps)
options(warn = 2)  # leaps only warns when its search breaks down

data <- read.csv(commandArgs(trailingOnly = TRUE)[1])
x <- as.matrix(data[-ncol(data)])
y <- data[[ncol(data)]]

times <- c()
while (length(times) < 5 && sum(times) < 1) {
  started <- Sys.time()
  found <- regsubsets(x, y, nvmax = ncol(x), really.big = TRUE)
  times <- c(times, as.numeric(Sys.time() - started, units = "secs"))
}

cat(min(times), "\n")
chosen <- summary(found)$which[, colnames(x)]
for (size in seq_len(nrow(chosen))) cat(which(chosen[size, ]) - 1, "\n")
