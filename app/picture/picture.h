#pragma once

#include "solver/scan/scan.h"

#include <QCoreApplication>
#include <QImage>

#include <tl/expected.hpp>

namespace flipwise {

/// A screenshot or photo, upright and opaque. Any thread may use it.
class Picture
{
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    /// Or a translated sentence that does not name the file.
    using Opened = tl::expected<Picture, QString>;

    /// Such as "*.png".
    static QStringList namePatterns();
    /// By its name, or else by how it begins.
    static bool isPictureFile(const QString &path);

    static Opened read(const QString &path);
    static Opened decode(const QByteArray &bytes);
    static Opened fromImage(QImage image);

    /// In the pixels of the file, in which corners are given and found.
    QSize size() const { return m_image.size() * m_shrinkage; }
    /// A very large picture is held at half its size.
    const QImage &image() const { return m_image; }

    std::optional<scan::Reading> scan(scan::Given given = {}) const;

private:
    static tl::unexpected<QString> tooLarge();

    QImage m_image;
    int m_shrinkage = 1;
};

} // namespace flipwise
