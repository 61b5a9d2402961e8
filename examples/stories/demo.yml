# `npm run demo` plays this story. A small edit turns out to replace the production database.
estate: ../landing-zone
applied: true
steps:
  - open:
      pr: 1
      title: Add a cache subnet and move to PostgreSQL 17
      write:
        live/prod/westeurope/network/subnets.yaml: |
          app: 10.10.1.0/24
          data: 10.10.2.0/24
          cache: 10.10.3.0/24
        live/prod/westeurope/database/server.yaml: |
          postgres_version: 17
          storage_gb: 128
  - comment: { pr: 1, body: /apply }
  - approve: 1
  - comment: { pr: 1, body: /apply }
  - merge: 1
