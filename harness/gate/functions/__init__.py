"""The gate for two functions that `probe --save` has frozen."""
