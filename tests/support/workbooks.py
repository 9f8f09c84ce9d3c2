"""Workbooks written part by part, for what openpyxl cannot write."""

import io
import zipfile

_ODF = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in [("o", "office"), ("t", "table"), ("x", "text"), ("s", "style"), ("f", "xsl-fo-compatible")]
)
_STRICT = "http://purl.oclc.org/ooxml"
_MAIN = f'xmlns="{_STRICT}/spreadsheetml/main" xmlns:r="{_STRICT}/officeDocument/relationships"'


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text, method)
    return data.getvalue()


def cell(text="", attributes=""):
    return f"<t:table-cell {attributes}>{text and f'<x:p>{text}</x:p>'}</t:table-cell>"


def row(*cells, attributes=""):
    inner = "".join(each if each.startswith("<t:") else cell(each) for each in cells)
    return f"<t:table-row {attributes}>{inner}</t:table-row>"


def ods(*rows, more=""):
    styles = (
        '<s:style s:name="B" s:family="text"><s:text-properties f:font-weight="bold"/></s:style>'
        '<s:style s:name="I" s:family="table-cell"><s:text-properties f:font-style="italic"/></s:style>'
        '<s:style s:name="Child" s:family="table-cell" s:parent-style-name="I"/>'
        '<s:style s:name="H" s:family="table"><s:table-properties t:display="false"/></s:style>'
    )
    body = f'<o:body><o:spreadsheet><t:table t:name="Cards">{"".join(rows)}</t:table>{more}</o:spreadsheet></o:body>'
    return {"content.xml": f"<o:document-content {_ODF}><o:styles>{styles}</o:styles>{body}</o:document-content>"}


def strict_xlsx(second_cell, book=""):
    """One card, Imp, whose text is this cell. Style 1 is italic, 2 shows dollars, and 3 a date."""
    kinds = {"worksheet": "one.xml", "styles": "styles.xml", "sharedStrings": "/xl/strings.xml"}
    links = (f'<Relationship Id="{kind}" Type="{_STRICT}/{kind}" Target="{part}"/>' for kind, part in kinds.items())
    header = '<row><c t="s"><v>0</v></c><c t="inlineStr"><is><t>text</t></is></c></row>'
    return {
        "xl/workbook.xml": f'<workbook {_MAIN}>{book}<sheet name="Cards" r:id="worksheet"/></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{''.join(links)}</Relationships>",
        "xl/styles.xml": '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="\\$#,##0.00"/></numFmts>'
        '<fonts><font/><font><i/><b val="0"/></font></fonts>'
        '<cellXfs><xf/><xf fontId="1"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>',
        "xl/strings.xml": "<sst><si><t>name</t></si><si><t>Imp</t></si>"
        "<si><r><rPr><b/></rPr><t>Wading.</t></r><r><t> Draw.</t></r><rPh><t>x</t></rPh></si></sst>",
        "xl/one.xml": f'<worksheet {_MAIN}>{header}<row r="2"><c t="s"><v>1</v></c>{second_cell}</row></worksheet>',
    }


SAMPLE_XLSX = strict_xlsx('<c r="B2" s="2"><v>1234.5</v></c>')
SAMPLE_ODS = ods(
    row("Name", "Qty", "Text", "Type"),
    row(
        "Imp",
        cell("2 pcs", 'o:value-type="float" o:value="2"'),
        cell('<x:span x:style-name="B">Wading.</x:span><x:s x:c="2"/>Draw.</x:p><x:p>Rest.', 't:style-name="Child"'),
        cell("demon", 't:number-rows-spanned="2"'),
    ),
    row("Ogre", cell("3", 't:number-columns-repeated="2"'), "<t:covered-table-cell/>"),
    row(cell("", 't:number-columns-repeated="16384"'), attributes='t:number-rows-repeated="5"'),
    row("<t:table-cell><o:annotation><x:p>A remark</x:p></o:annotation><x:p>Elf</x:p></t:table-cell>", "1", "Hi"),
    row(cell("", 't:number-columns-repeated="16384"'), attributes='t:number-rows-repeated="1048000"'),
    more=f'<t:table t:name="Old" t:style-name="H">{row("Name")}{row("Orc")}</t:table>',
)
