// Sorts the matrix by the column whose heading is pressed. Figures start from the largest.
const { tHead, tBodies } = document.getElementById("matrix");
const headings = [...tHead.rows[0].cells];
const rows = [...tBodies[0].rows];
for (const heading of headings) {
  heading.addEventListener("click", () => {
    const text = (row) => row.cells[heading.cellIndex].textContent;
    const figure = (row) => Number.parseFloat(text(row));
    const isFigures = rows.every((row) => figure(row) >= 0);
    const isDown = heading.ariaSort ? heading.ariaSort === "ascending" : isFigures;
    const compare = (a, b) => (isFigures ? figure(a) - figure(b) : text(a).localeCompare(text(b)));
    tBodies[0].append(...rows.toSorted((a, b) => (isDown ? compare(b, a) : compare(a, b))));
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = isDown ? "descending" : "ascending";
  });
}
