"""Has ReportLab write canvases as PDF or SVG, at their true size."""

import io

from reportlab.graphics import renderPDF, renderSVG
from reportlab.graphics.shapes import Drawing
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas as Document

from .canvas import PAPER, Canvas, filled, font

FAMILY = "Helvetica, Arial, sans-serif"
WEB_FONTS = {font(False): {"family": FAMILY}, font(True): {"family": FAMILY, "weight": "bold"}}


def pdf(pages: list[Canvas]) -> bytes:
    written = io.BytesIO()
    # No date and no compression: either would make the bytes depend on the machine.
    document = Document(written, invariant=1, pageCompression=0)
    document.setTitle(f"Foxfire: {pages[0].title}")
    document.setAuthor("Foxfire")
    document.setViewerPreference("PrintScaling", "None")
    for page in pages:
        document.setPageSize((page.size[0] * mm, page.size[1] * mm))
        document.scale(mm, mm)
        renderPDF.draw(Drawing(*page.size, page.shapes), document, 0, 0)
        document.showPage()
    document.save()
    return written.getvalue()


def svg(page: Canvas) -> bytes:
    """The page's size must be in whole millimetres, and it must have no window."""
    width, height = page.size
    paper = Canvas(page.title, page.size)
    paper.pen.box(0, 0, width, height, filled(PAPER, None))
    root = {"width": f"{width:g}mm", "height": f"{height:g}mm"}
    root["stroke-linejoin"] = "round"
    drawing = Drawing(width, height, paper.shapes, page.shapes)
    text = renderSVG.drawToString(drawing, svgAttrs=root, fontHacks=WEB_FONTS)
    # Browsers take ReportLab's "None" for no fill, but resvg, for one, fills such a line in black.
    text = text.replace("fill: None;", "fill: none;")
    return text.replace("<title>...", f"<title>{page.title}").encode()
