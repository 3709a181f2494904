# A simplified CIPW mineral norm for silica-saturated igneous rocks.
oxide_weights <- c(
  SiO2 = 60.084, TiO2 = 79.866, Al2O3 = 101.961, Fe2O3 = 159.688, FeO = 71.844,
  MgO = 40.304, CaO = 56.077, Na2O = 61.979, K2O = 94.196, P2O5 = 141.945
)
rocks <- rbind(
  basalt = c(49.20, 1.84, 15.74, 3.79, 7.13, 6.73, 9.47, 2.91, 1.10, 0.35),
  andesite = c(57.94, 0.87, 17.02, 3.27, 4.04, 3.33, 6.79, 3.48, 1.62, 0.21),
  granite = c(71.30, 0.31, 14.32, 1.21, 1.64, 0.71, 1.84, 3.68, 4.07, 0.12)
)
colnames(rocks) <- names(oxide_weights)

to_moles <- function(analyses) {
  anhydrous <- 100 * proportions(analyses, 1)
  as.data.frame(sweep(anhydrous, 2, oxide_weights, "/"))
}

allocate <- function(mol) with(mol, {
  lime <- CaO - 10 / 3 * P2O5
  iron <- FeO - TiO2 - Fe2O3
  alumina <- Al2O3 - K2O - Na2O
  anorthite <- pmin(alumina, lime)
  mafic <- MgO + iron
  diopside <- pmin(lime - anorthite, mafic)
  hypersthene <- mafic - diopside
  used <- 6 * (K2O + Na2O) + 2 * (anorthite + diopside) + hypersthene
  silica <- SiO2 - used
  olivine <- pmax(0, -silica)
  minerals <- cbind(
    quartz = pmax(0, silica), orthoclase = K2O, albite = Na2O,
    anorthite, corundum = alumina - anorthite, diopside,
    hypersthene = hypersthene - 2 * olivine, olivine
  )
  list(minerals = minerals, mg_ratio = MgO / mafic)
})

by_weight <- function(minerals, mg_ratio) {
  femag <- mg_ratio * 40.304 + (1 - mg_ratio) * 71.844
  formula_weights <- cbind(
    60.084, 556.661, 524.444, 278.206, 101.961,
    176.245 + femag, 60.084 + femag, 60.084 + 2 * femag
  )
  minerals * formula_weights
}

allocation <- allocate(to_moles(rocks))
minerals <- allocation$minerals
norms <- by_weight(minerals, allocation$mg_ratio)
calcic <- minerals[, "anorthite"] / (minerals[, "anorthite"] + 2 * minerals[, "albite"])
indices <- cbind(
  "plagioclase An" = 100 * calcic,
  "differentiation index" = rowSums(norms[, c("quartz", "orthoclase", "albite")]),
  "Mg number" = 100 * allocation$mg_ratio
)

for (i in seq_len(nrow(rocks))) {
  values <- c(norms[i, norms[i, ] > 0], indices[i, ])
  writeLines(sprintf("%s %s %.11g", rownames(rocks)[i], names(values), values))
}
