# Age unpaid invoices and work out late interest and a bad-debt provision.

invoices <- data.frame(
  id = 101:110,
  customer = c("Acme", "Birch", "Acme", "Cobalt", "Delta", "Birch", "Cobalt", "Delta", "Acme", "Cobalt"),
  issued = c(12, 25, 58, 70, 90, 104, 136, 150, 161, 172),
  terms = c(30, 60, 30, 14, 30, 60, 14, 30, 30, 14),
  amount = c(1250.00, 840.50, 2310.75, 415.20, 3120.00, 1975.40, 660.00, 1480.90, 905.35, 238.60)
)
payments <- data.frame(
  id = c(101, 102, 101, 105, 106, 105),
  paid = c(500.00, 840.50, 250.00, 1000.00, 475.40, 620.00)
)
today <- 180
edges <- c(-Inf, 0, 30, 60, 90, Inf)
bucket_names <- c("current", "1-30", "31-60", "61-90", "over 90")
loss_rates <- c(0.01, 0.03, 0.08, 0.20, 0.50)

received <- aggregate(paid ~ id, data = payments, FUN = sum)
ledger <- merge(invoices, received, by = "id", all.x = TRUE)
ledger$paid[is.na(ledger$paid)] <- 0
ledger$owed <- ledger$amount - ledger$paid
ledger <- ledger[ledger$owed > 0, ]

ledger$age <- today - ledger$issued
ledger$late <- ledger$age - ledger$terms
ledger$bucket <- cut(ledger$late, breaks = edges, labels = bucket_names)
ledger$interest <- ledger$owed * 0.085 * pmax(ledger$late, 0) / 365

aged <- tapply(ledger$owed, ledger$bucket, sum, default = 0)
cat(sprintf("bucket %s: %.2f\n", names(aged), aged), sep = "")

accounts <- split(ledger, ledger$customer)
balances <- vapply(accounts, function(rows) sum(rows$owed), numeric(1))
for (who in names(sort(balances, decreasing = TRUE))) {
  rows <- accounts[[who]]
  mean_age <- weighted.mean(rows$age, rows$owed)
  cat(sprintf("%s balance: %.2f\n", who, balances[[who]]))
  cat(sprintf("%s interest: %.2f\n", who, sum(rows$interest)))
  cat(sprintf("%s mean age: %.1f\n", who, mean_age))
}

provision <- sum(aged * loss_rates)
cat(sprintf("provision: %.2f\n", provision))
