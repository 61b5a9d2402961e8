postgres_version: 16
storage_gb: 128
