# Functions for the scripts in this folder.

# Prints the home of an installed JDK of this version, or nothing.
jdk_home() {
  local home
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    if [[ -x $home/bin/javac ]] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$home/release"; then
      echo "$home"
      return
    fi
  done
}

# Every row of a results folder must be ok, and the report must have its charts.
require_all_ok() {
  if ! awk -F, 'NR > 1 && $8 != "ok" { print; bad = 1 } END { exit bad || NR < 2 }' "$1/results.csv"; then
    echo "Not every case in $1 is ok." >&2
    exit 1
  fi
  ls "$1"/report.html "$1"/charts/*.svg "$1"/charts/*.png >/dev/null
}
