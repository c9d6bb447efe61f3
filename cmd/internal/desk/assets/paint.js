// The map's painter. The map itself is the JSON in #canvas, which the form sends.

function paintMap() {
  const store = byID("canvas"), grid = byID("tiles"), form = store.form;
  const map = JSON.parse(store.value);
  const kinds = { ".": ["land", ""], "~": ["water", "≈"], "#": ["impassable", "▲"] };
  // What a smaller size cuts off is kept until the map is saved.
  const terrain = map.terrain.map((row) => [...row]);
  let columns = terrain[0].length, rows = terrain.length, cells = [];

  const letters = (column) => (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
  const at = (column, row) => terrain[row]?.[column] || ".";

  function draw(cell) {
    const { column, row, tile } = cell.place;
    const [kind, sign] = kinds[at(column, row)], mineral = map.deposits[tile] || map.hidden[tile], town = map.places[tile];
    cell.className = ["tile", kind, mineral && "deposit", map.hidden[tile] && "secret"].filter(Boolean).join(" ");
    cell.textContent = town ? "★" : mineral ? (map.hidden[tile] ? "◇\n" : "◆\n") + mineral.slice(0, 4) : sign;
    cell.title = cell.ariaLabel = [tile, kind, map.hidden[tile] ? "hidden " + mineral : mineral, town].filter(Boolean).join(", ");
  }

  function keep() {
    const shown = new Set(cells.flat().map((cell) => cell.place.tile));
    const within = (deposits) => Object.fromEntries(Object.entries(deposits).filter(([tile]) => shown.has(tile)));
    const drawn = cells.map((line) => line.map(({ place }) => at(place.column, place.row)).join(""));
    store.value = JSON.stringify({ ...map, terrain: drawn, deposits: within(map.deposits), hidden: within(map.hidden) });
  }

  function paint(cell) {
    const { column, row, tile } = cell.place, brush = form.elements.brush.value;
    delete map.deposits[tile];
    delete map.hidden[tile];
    if (kinds[brush]) (terrain[row] ||= [])[column] = brush;
    else map[brush][tile] = byID("mineral").value;
    draw(cell);
    keep();
  }

  function lay() {
    const across = [...Array(columns).keys()];
    const line = (...children) => {
      const div = element("div", { role: "row" });
      div.append(...children);
      return div;
    };
    const axis = (textContent, role) => element("span", { className: "axis", textContent, role });
    cells = [...Array(rows).keys()].map((row) => across.map((column) =>
      element("span", { role: "gridcell", tabIndex: row + column ? -1 : 0, place: { column, row, tile: letters(column) + (row + 1) } })));
    cells.flat().forEach(draw);
    grid.className = map.hex ? "hex" : "";
    grid.replaceChildren(
      line(axis("", "columnheader"), ...across.map((column) => axis(letters(column), "columnheader"))),
      ...cells.map((tiles, row) => line(axis(row + 1, "rowheader"), ...tiles)));
  }

  grid.addEventListener("focusin", ({ target }) => {
    grid.querySelector('[tabindex="0"]').tabIndex = -1;
    target.tabIndex = 0;
  });
  grid.addEventListener("keydown", (event) => {
    const { column, row } = event.target.place;
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-column, 0], End: [columns - 1 - column, 0] }[event.key];
    if (step) cells[row + step[1]]?.[column + step[0]]?.focus();
    else if (event.key === " " || event.key === "Enter") paint(event.target);
    else return;
    event.preventDefault();
  });
  // A finger that drags is scrolling, so only a mouse paints as it moves.
  for (const type of ["mousedown", "mouseover"]) {
    grid.addEventListener(type, ({ target, buttons, button }) => {
      if (target.place && (type === "mousedown" ? button === 0 : buttons === 1)) paint(target);
    });
  }
  byID("mineral").addEventListener("input", () => { if (kinds[form.elements.brush.value]) form.elements.brush.value = "deposits"; });
  for (const size of [byID("columns"), byID("rows")]) {
    size.addEventListener("input", () => {
      if (form.matches(":invalid")) return;
      [columns, rows] = [byID("columns").valueAsNumber, byID("rows").valueAsNumber];
      lay();
      keep();
    });
  }
  lay();
}
