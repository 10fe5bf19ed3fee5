# Writes classics.json: tables that come with R, and R's results for them. Run it in this folder.
tables <- list(
  hair = HairEyeColor, admissions = UCBAdmissions, mobility = occupationalStatus,
  housing = xtabs(Freq ~ ., MASS::housing), graduates = xtabs(f ~ ., MASS::minn38)
)
fitted_to <- function(name, generators, start = NULL) {
  tab <- tables[[name]]
  fit <- loglin(tab, generators, start = if (is.null(start)) rep(1, length(tab)) else start,
                eps = 1e-10, iter = 5000, fit = TRUE, print = FALSE)
  list(table = name, generators = lapply(generators, I), deviance = fit$lrt, df = fit$df, fitted = as.vector(fit$fit))
}
all_of <- function(name, size) fitted_to(name, combn(names(dimnames(tables[[name]])), size, simplify = FALSE))
fits <- list(
  all_of("hair", 2), all_of("admissions", 2), all_of("housing", 2), all_of("housing", 3), all_of("graduates", 3),
  fitted_to("housing", list(c("Sat", "Infl"), c("Infl", "Type"), c("Type", "Cont"), c("Cont", "Sat"))),
  fitted_to("graduates", list(c("hs", "fol", "sex"), c("phs", "fol", "sex")))
)
movers <- occupationalStatus
diag(movers) <- 0
tables$movers <- movers
quasi <- fitted_to("movers", list("origin", "destination"), start = 1 - diag(8))
quasi$df <- glm(Freq ~ ., poisson, as.data.frame(movers), subset = origin != destination)$df.residual
pooled <- mantelhaen.test(UCBAdmissions, correct = FALSE)
result <- list(
  software = R.version.string,
  tables = lapply(tables[names(tables) != "mobility"], function(tab) list(levels = dimnames(tab), counts = as.vector(tab))),
  fits = fits, quasi_independence = quasi,
  mantel_haenszel = list(odds_ratio = unname(pooled$estimate), interval = as.vector(pooled$conf.int)),
  log_p = lapply(list(c(3000, 1), c(1500, 4), c(1e6, 30), c(2e4, 1e4), c(5, 2)),
                 function(x) c(x, pchisq(x[1], x[2], lower.tail = FALSE, log.p = TRUE)))
)
writeLines(jsonlite::toJSON(result, auto_unbox = TRUE, digits = I(11)), "classics.json")
