// Lets the copy of a source find the packages that are installed beside the source itself.
// The last argument is their folder. Windows makes a junction without special rights.
"use strict";

const { existsSync, symlinkSync } = require("node:fs");

if (!existsSync("node_modules")) symlinkSync(process.argv[process.argv.length - 1], "node_modules", "junction");
