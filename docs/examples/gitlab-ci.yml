# .gitlab-ci.yml. The backend and the baseline come from [tool.padspec].
padspec:
  image: python:3.12
  variables:
    PADSPEC: padspec @ git+https://example.com/padspec.git@COMMIT  # CHANGE THIS: where padspec comes from, at one commit
  script:
    - pip install "$PADSPEC"
    # Build the project, if it has a Makefile or is a Python package.
    - if [ -f Makefile ]; then make; fi
    - if [ -f setup.py ] || grep -Eq '^\[(project|build-system)\]' pyproject.toml; then pip install .; fi
    - padspec run --out padspec-out --junitxml padspec-out/junit.xml
  artifacts:
    when: always
    paths: [padspec-out]
    reports:
      junit: padspec-out/junit.xml
