# `npm run demo` plays this story. Renaming a resource group replaces its network, and so the production database.
# The first report shows all of that, and one approval and one /apply land it.
estate: ../landing-zone
applied: true
steps:
  - open:
      pr: 1
      title: Rename the production resource group
      write:
        live/prod/westeurope/resource-group/group.yaml: |
          name: rg-shop-prod-weu
  - approve: 1
  - comment: { pr: 1, body: /apply }
  - merge: 1
