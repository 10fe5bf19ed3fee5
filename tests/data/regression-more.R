# Writes regression-more.json. From the top of the repository: Rscript tests/data/regression-more.R
suppressMessages({library(sandwich); library(lmtest); library(car)})
read <- function(name) read.csv(paste0("knowledge_base/examples/", name, ".csv"), na.strings = "", stringsAsFactors = TRUE)
flood <- subset(read("floodplain"), !is.na(organic_matter)); rice <- read("ricefarms"); marsh <- read("saltmarsh")
centred <- function(x) x - mean(x)
second <- function(table, columns) unlist(table[2, columns])

m <- lm(zinc ~ elevation + river_distance + organic_matter + flooding + soil + lime, flood)
r <- lm(log(gross_output) ~ log(area) + log(urea) + log(total_labour), rice)
z <- lm(biomass ~ 0 + ph + sodium, marsh)
w <- lm(log(zinc) ~ elevation + log(river_distance) + sqrt(organic_matter) + flooding + lime + I(centred(elevation)^2) +
  flooding:centred(log(river_distance)) + I(centred(elevation) * centred(sqrt(organic_matter))), flood)
profile <- MASS::boxcox(m, lambda = seq(-1, 1, 1e-4), plotit = FALSE)
chow <- anova(lm(zinc ~ elevation + soil, flood), lm(zinc ~ (elevation + soil) * flooding, flood))

values <- list(
  overall = c(summary(m)$fstatistic, summary(m)$adj.r.squared, sigma(m)),
  t = coef(summary(m))[, 3], p = coef(summary(m))[, 4], lower_90 = confint(m, level = 0.9)[, 1],
  term_f = drop1(m, test = "F")[-1, "F value"], term_p = drop1(m, test = "F")[-1, "Pr(>F)"],
  vif_per_df = vif(m)[, 3]^2,
  row_10 = c(fitted(m)[10], hatvalues(m)[10], rstandard(m)[10], rstudent(m)[10], cooks.distance(m)[10]),
  hc3 = sqrt(diag(vcovHC(m, "HC3"))), hc3_upper = coefci(m, vcov. = vcovHC(m, "HC3"))[, 2],
  cr1 = sqrt(diag(vcovCL(r, ~farm, type = "HC1"))),
  cr1_upper = coefci(r, vcov. = vcovCL(r, ~farm, type = "HC1"), df = 170)[, 2],
  no_intercept = with(summary(z), c(r.squared, adj.r.squared, fstatistic[1], sqrt(diag(vcovHC(z, "HC3"))))),
  no_intercept_factors = coef(lm(zinc ~ 0 + elevation + soil + lime, flood)),
  nested = second(anova(update(m, . ~ . - soil - lime), m), c("F", "Pr(>F)")),
  square_f = sapply(c("elevation", "river_distance", "organic_matter"), function(name)
    anova(m, update(m, paste0(". ~ . + I(", name, "^2)")))[2, "F"]),
  transformed_rss = deviance(w),
  transformed_row_10 = exp(suppressWarnings(predict(w, interval = "prediction"))[10, ]),
  box_cox_interval = range(profile$x[profile$y > max(profile$y) - qchisq(0.95, 1) / 2]),
  serial = with(bgtest(lm(biomass ~ ph, marsh), order.by = marsh$sodium, type = "F"), c(statistic, p.value)),
  chow_absent_level = second(chow, c("F", "Df", "Res.Df")),
  soil_alone = c(sqrt(summary(lm(zinc ~ soil, flood))$r.squared), anova(lm(zinc ~ soil, flood))[1, "Pr(>F)"]),
  organic_matter_alone = with(cor.test(flood$zinc, flood$organic_matter), c(estimate, p.value)),
  soil_with_flooding = cancor(model.matrix(~soil, flood)[, -1], model.matrix(~flooding, flood)[, -1])$cor[1],
  log_urea_distance = max(abs(log(rice$urea) - median(log(rice$urea)))) / mad(log(rice$urea), constant = 1 / qnorm(0.75)),
  holm = p.adjust(c(0.01, 0.04, 0.03, 0.6, 0.005), "holm"),
  chart_limit = qt(0.00135, 42, lower.tail = FALSE)
)
lines <- sapply(names(values), function(name)
  sprintf(' "%s": [%s]', name, paste(sprintf("%.12g", values[[name]]), collapse = ", ")))
writeLines(c("{", paste(lines, collapse = ",\n"), "}"), "tests/data/regression-more.json")
