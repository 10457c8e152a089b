[M2] (Chromalife)
#R Mine
#C chromalife 2 table
#C ~eJxzCAr1cVXwzcxL5XIIcXTyceXKiy8uSSxJLbYy5spLzUzPSMovysjPT7Eqy8/z
#C ~Sy3NTczL4yquzM1NLSnKBCrKywfqNNQxgEEuAFjFGmQ
1 0 0 1 0
2 0 1 0 0
