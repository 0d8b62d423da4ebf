# .gitlab-ci.yml. The backend and the baseline come from [tool.padspec].
padspec:
  image: python:3.12
  script:
    # Replace the URL with that of your copy of padspec, and pin a commit: the suite comes with it.
    - pip install . "padspec @ git+https://example.com/padspec.git@COMMIT"
    - padspec run --out padspec-out --junitxml padspec-out/junit.xml
  artifacts:
    when: always
    paths: [padspec-out]
    reports:
      junit: padspec-out/junit.xml
