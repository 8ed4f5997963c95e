#!/usr/bin/env node
// Committed, so that a workspace can link the command before it is built.
import '../dist/main.js';
