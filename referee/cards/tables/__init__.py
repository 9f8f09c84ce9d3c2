"""Spreadsheets to cards: CSV, TSV, XLSX and ODS. Each reader is imported only when a file needs it."""
