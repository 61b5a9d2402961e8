name: rg-shop
