#include "app/gui/rich_list.h"

#include "app/gui/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace cudawizard {
namespace {

/// The base class still handles clicks and keys on the check box, so that is drawn where the style expects it.
class RichDelegate : public QStyledItemDelegate {
public:
    explicit RichDelegate(QListWidget *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QString detail = index.data(RichList::Detail).toString();
        const QRect room(0, 0, m_list->viewport()->width() - indentOf(index) - gap(), 0);
        const int detailHeight =
            detail.isEmpty() ? 0 : option.fontMetrics.boundingRect(room, Qt::TextWordWrap, detail).height();
        return {0, option.fontMetrics.height() + detailHeight + gap(1.3)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme &theme = Theme::current();
        const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? QBrush(theme.tint) : QBrush());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        if (index.data(Qt::CheckStateRole).isValid())
            paintCheckBox(painter, option, index);

        const QRect area = option.rect.adjusted(indentOf(index), gap(0.65), -gap(), 0);
        const int line = option.fontMetrics.height();
        painter->setPen(isEnabled ? theme.accent : theme.dim);
        painter->drawText(area, Qt::AlignRight, index.data(RichList::Badge).toString());
        painter->setPen(theme.dim);
        painter->drawText(area.adjusted(0, line, 0, 0), Qt::TextWordWrap, index.data(RichList::Detail).toString());
        painter->setPen(isEnabled ? theme.text : theme.dim);
        painter->setFont(fontFor(isEnabled && !index.data(RichList::Detail).toString().isEmpty() ? TextRole::Strong
                                                                                                 : TextRole::Body));
        painter->drawText(area, Qt::AlignLeft, index.data().toString());

        if (const QVariant fraction = index.data(RichList::Fraction); fraction.isValid()) {
            QRectF bar(area.left() + area.width() * 0.6, area.top() + line / 2.0 - 3, area.width() * 0.4, 6);
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme.line);
            painter->drawRoundedRect(bar, 3, 3);
            bar.setWidth(bar.width() * std::min(fraction.toDouble(), 1.0));
            painter->setBrush(theme.accent);
            painter->drawRoundedRect(bar, 3, 3);
        }
        painter->restore();
    }

private:
    static int indentOf(const QModelIndex &index)
    {
        return index.data(Qt::CheckStateRole).isValid() ? gap(3.4) : gap();
    }

    void paintCheckBox(QPainter *painter, QStyleOptionViewItem option, const QModelIndex &index) const
    {
        initStyleOption(&option, index);
        const QRectF box =
            m_list->style()->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &option, m_list).translated(2, 0);
        paintTick(*painter, box, false, option.checkState == Qt::Checked, true);
    }

    QListWidget *m_list;
};

} // namespace

RichList::RichList(const QString &objectName, const QString &accessibleName)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setItemDelegate(new RichDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setWordWrap(true);
    setMinimumHeight(gap(18));
}

QListWidgetItem *RichList::addRow(const QString &title, const QString &detail, const QString &key)
{
    auto *item = new QListWidgetItem(title);
    item->setData(Detail, detail);
    item->setData(Qt::AccessibleDescriptionRole, detail);
    item->setData(Key, key);
    addItem(item);
    return item;
}

QListWidgetItem *RichList::rowWithKey(const QString &key) const
{
    for (int i = 0; i < count(); ++i) {
        if (item(i)->data(Key) == key)
            return item(i);
    }
    return nullptr;
}

} // namespace cudawizard
