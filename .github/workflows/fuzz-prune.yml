name: Prune the corpus
on:
  schedule:
    - cron: '0 5 * * *'
permissions: read-all
jobs:
  fuzz:
    runs-on: ubuntu-latest
    steps:
      # The actions choose their image by .clusterfuzzlite/project.yaml, before they clone.
      - uses: actions/checkout@v4
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          mode: prune
          fuzz-seconds: 600
