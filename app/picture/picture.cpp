#include "app/picture/picture.h"

#include "app/formats/board_file.h"
#include "app/system/os.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QtEndian>

namespace flipwise {

using namespace Qt::StringLiterals;

namespace {

constexpr int mostMegapixels = 50;
constexpr int mostWholeMegapixels = 20;

qint64 pixelCount(QSize size)
{
    return qint64{size.width()} * size.height();
}

/// Qt has more decoders, but some take plain text for a picture, and that of SVG opens other files.
bool isRasterFormat(const QByteArray &format)
{
    return QByteArrayList{"png", "jpeg", "gif", "bmp", "webp"}.contains(format);
}

/// Whether a JPEG's image data come to their end. Its decoder would make up the rest.
bool isWholeJpeg(const QByteArray &bytes)
{
    qsizetype segment = 2;
    while (segment + 4 <= bytes.size() && bytes[segment] == '\xff' && bytes[segment + 1] != '\xda')
        segment +=
            bytes[segment + 1] == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + segment + 2);
    return bytes.indexOf("\xff\xd9", segment) >= 0;
}

/// These decoders take a file that breaks off without complaint.
bool isCutShort(const QByteArray &format, const QByteArray &bytes)
{
    if (format == "jpeg")
        return !isWholeJpeg(bytes);
    if (format == "bmp")
        return bytes.size() < 6 || bytes.size() < qFromLittleEndian<quint32>(bytes.constData() + 2);
    return format == "gif" && !bytes.right(64).contains(QByteArrayView("\0;", 2));
}

scan::Corners scaledCorners(scan::Corners corners, double factor)
{
    for (scan::Point &corner : corners)
        corner = {corner.x * factor, corner.y * factor};
    return corners;
}

} // namespace

QStringList Picture::namePatterns()
{
    return {u"*.png"_s, u"*.jpg"_s, u"*.jpeg"_s, u"*.gif"_s, u"*.bmp"_s, u"*.webp"_s};
}

bool Picture::isPictureFile(const QString &path)
{
    const QFileInfo file(path);
    if (QDir::match(namePatterns(), file.fileName()))
        return true;
    // A look into a pipe would take its text away.
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    return file.isFile() && isRasterFormat(reader.format()) && reader.size().isValid();
}

Picture::Opened Picture::read(const QString &path)
{
    return os::readFile(path, BoardFile::limitInBytes + 1)
        .map_error([](const QString &why) { return tr("The file cannot be read: %1.").arg(why); })
        .and_then(decode);
}

Picture::Opened Picture::decode(const QByteArray &bytes)
{
    if (bytes.size() > BoardFile::limitInBytes)
        return tl::unexpected(
            tr("The picture is too large: the limit is %1 MiB.").arg(BoardFile::limitInMiB));
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    const QByteArray format = reader.format();
    if (!isRasterFormat(format))
        return tl::unexpected(tr("This is no picture that Flipwise reads. Save it as PNG or JPEG."));
    const QSize size = reader.size();
    if (pixelCount(size) > mostMegapixels * 1'000'000)
        return tooLarge();

    // Decoding, turning and converting each need a copy, which at full size would pass the memory limit.
    const int shrinkage =
        pixelCount(size) > mostWholeMegapixels * 1'000'000 && std::min(size.width(), size.height()) > 1 ? 2
                                                                                                        : 1;
    const QImage::Format pixels = reader.imageFormat();
    if (shrinkage > 1
        && (pixels == QImage::Format_Grayscale16 || QImage::toPixelFormat(pixels).bitsPerPixel() > 32))
        return tl::unexpected(
            tr("The picture is too large: with 16 bits a colour, the limit is %1 megapixels.")
                .arg(mostWholeMegapixels));
    if (shrinkage > 1)
        reader.setScaledSize(size / shrinkage);
    reader.setAutoTransform(true);
    QImageReader::setAllocationLimit(200);
    QImage image;
    if (size.isEmpty() || isCutShort(format, bytes) || !reader.read(&image))
        return tl::unexpected(tr("The picture is damaged."));
    return fromImage(std::move(image)).map([shrinkage](Picture picture) {
        picture.m_shrinkage = shrinkage;
        return picture;
    });
}

Picture::Opened Picture::fromImage(QImage image)
{
    if (image.isNull())
        return tl::unexpected(tr("The picture is damaged."));
    if (pixelCount(image.size()) > mostMegapixels * 1'000'000)
        return tooLarge();
    image.setDevicePixelRatio(1);
    if (image.hasAlphaChannel()) {
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(image.rect(), Qt::white);
    }
    image.convertTo(QImage::Format_RGB32);
    Picture picture;
    // A copy has no gaps between its rows.
    picture.m_image = image.bytesPerLine() == 4 * qsizetype{image.width()} ? image : image.copy(image.rect());
    return picture;
}

std::optional<scan::Reading> Picture::scan(scan::Given given) const
{
    if (given.corners)
        given.corners = scaledCorners(*given.corners, 1.0 / m_shrinkage);
    const std::span values(reinterpret_cast<const QRgb *>(m_image.constBits()), pixelCount(m_image.size()));
    std::optional<scan::Reading> reading =
        scan::readBoard({values, m_image.width(), m_image.height()}, given);
    if (reading)
        reading->corners = scaledCorners(reading->corners, m_shrinkage);
    return reading;
}

tl::unexpected<QString> Picture::tooLarge()
{
    return tl::unexpected(tr("The picture is too large: the limit is %1 megapixels.").arg(mostMegapixels));
}

} // namespace flipwise
