# Line and branch coverage of the integration. Source this file in the repository's root.
coverage_data=$PWD/.coverage-data

forget_coverage() {
  rm -rf "$coverage_data"
}

# Measure every Python that this shell starts from now on, and every one that those start.
measure_coverage() {
  mkdir -p "$coverage_data"
  export COVERAGE_PROCESS_START=$PWD/pyproject.toml COVERAGE_FILE=$coverage_data/coverage
}

# Print what all measured runs missed, and fail under the floor in pyproject.toml.
report_coverage() (
  unset COVERAGE_PROCESS_START
  export COVERAGE_FILE=$coverage_data/coverage
  # Naming the files makes one count even if nothing imported it.
  mapfile -t files < <(find custom_components/brain -name '*.py')
  if compgen -G "$COVERAGE_FILE.*" >/dev/null; then
    .venv/bin/coverage combine --quiet --append || exit
  fi
  .venv/bin/coverage json --quiet --fail-under 0 -o "$coverage_data/report.json" "${files[@]}"
  .venv/bin/coverage report "${files[@]}" && status=0 || status=$?
  .venv/bin/python - "$coverage_data/report.json" <<'PYTHON'
import json, pathlib, sys

totals = json.loads(pathlib.Path(sys.argv[1]).read_text())["totals"]
for name, whole in (("lines", "num_statements"), ("branches", "num_branches")):
    reached, count = totals[f"covered_{name}"], totals[whole]
    print(f"{name.capitalize()}: {reached / count:.2%} ({reached} of {count})")
PYTHON
  exit $status
)
