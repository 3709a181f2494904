# Two-way analysis of variance for a fertiliser trial in blocks.

harvest <- c(
  41.2, 38.7, 44.1, 40.3, 36.9,
  46.8, 43.1, 47.9, 45.2, 42.6,
  50.4, 45.3, 53.8, 47.7, 46.1,
  43.5, 42.2, 45.1, 44.9, 38.4
)
plots <- matrix(harvest, nrow = 4, byrow = TRUE)
rownames(plots) <- c("control", "manure", "nitrate", "potash")
t_crit <- 2.179

n_trt <- nrow(plots)
n_blk <- ncol(plots)
overall <- mean(plots)
trt_mean <- rowMeans(plots)
trt_sd <- apply(plots, 1, sd)
blk_mean <- colMeans(plots)

ss_trt <- n_blk * sum((trt_mean - overall)^2)
ss_blk <- n_trt * sum((blk_mean - overall)^2)
fitted_yield <- outer(trt_mean, blk_mean, "+") - overall
res <- plots - fitted_yield
ss_err <- sum(res^2)
df_err <- (n_trt - 1) * (n_blk - 1)
ms_err <- ss_err / df_err
f_trt <- ss_trt / (n_trt - 1) / ms_err
f_blk <- ss_blk / (n_blk - 1) / ms_err
worst <- max(abs(res))
lsd <- t_crit * sqrt(2 * ms_err / n_blk)

cat(sprintf("%s: mean %.3f sd %.3f\n", rownames(plots), trt_mean, trt_sd), sep = "")
cat(sprintf("SS treatment: %.4f\n", ss_trt))
cat(sprintf("SS block: %.4f\n", ss_blk))
cat(sprintf("SS error: %.4f\n", ss_err))
cat(sprintf("F treatment: %.3f\n", f_trt))
cat(sprintf("F block: %.3f\n", f_blk))
cat(sprintf("largest residual: %.3f\n", worst))
cat(sprintf("least significant difference: %.4f\n", lsd))

duos <- combn(rownames(plots), 2)
gaps <- trt_mean[duos[2, ]] - trt_mean[duos[1, ]]
verdicts <- ifelse(abs(gaps) > lsd, "differs", "same")
cat(sprintf("%s - %s: %.2f %s\n", duos[2, ], duos[1, ], gaps, verdicts), sep = "")
