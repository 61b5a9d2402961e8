db:
  password: ENC[AES256_GCM,data:sF0V8rA+QtKshRKMxLjS,iv:6d63Az6nyqmIQkm8ddxLJw3cQObtOd44Bo/DcZ062a8=,tag:n9pdMZiczP7hef57dNUHYg==,type:str]
  port: ENC[AES256_GCM,data:GA==,iv:BUaEDG7UvTlXdDF7yyESVMHqBxkIZ92SButBK4+p/Bg=,tag:ASlg5DY8b7lftki6P6dzyg==,type:int]
region_unencrypted: north-one
sops:
  age:
    - enc: |
        -----BEGIN AGE ENCRYPTED FILE-----
        YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSA5N0NoRW9Oa1YvYTBTRGFu
        VGRkcW5pcVk4NDk1c2Q4TFBoaENualdYRmdjCkNWSTduSS9aRkkvczV5ZVFRbW5p
        d0EvSnBOSWtPTHJ1bVJHL3FDcWZ3MFkKLS0tIDkrZnE0Q05MdzJ3NnhNT3hSUDgy
        dWMxbFJBUk1MWDFCTFZzWkZuUkEwNHcKRN43fHXpQGpyE7ZVRGJlD6phpBNvfP5p
        fi8oEsh3yS/CFfjTdT1kbdqbxx9v3cnfiacJviWAqAw5wKv7uSRMqQ==
        -----END AGE ENCRYPTED FILE-----
      recipient: age1x8jcuy3p9afafmdhard6ve3kskpvk3s0j9z45gcv4pma7zmtvpwskfvk85
  lastmodified: "2026-12-25T11:01:48Z"
  mac: ENC[AES256_GCM,data:kQL6UsEwb2BYT8TNA5NrnQAGcVr+gJbpVI4c0akreLNjwRTMmhX6eGODr2mCddZOSSFHH3EMVvkIbr6YBY1GHr91LY5SWpZG4i0CN+TW9PYaSMaRY9IC8Mwf8OifmUYnbhaeUeMcDHLRDdYncf+uSCIZRLpu0otG4soSt8L1qn8=,iv:1zsqDOwOHB/akdHJNYHQo9LuGHARzMo+hRfWASGgsfU=,tag:ozii+wdD0F4bfPRyw654Gw==,type:str]
  unencrypted_suffix: _unencrypted
  version: 3.13.1
