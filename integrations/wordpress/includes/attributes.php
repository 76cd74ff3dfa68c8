<?php
/**
 * The element's attributes. Packaging fills the rows in from src/api/attributes.ts.
 *
 * @package ArcadeElements
 */

defined( 'ABSPATH' ) || exit;

/**
 * Each attribute's type, group, label, help, values, default and games, by its name.
 *
 * @return array[]
 */
function arcade_elements_attribute_table() {
	return array(
		// {{attributes}}
	);
}

/**
 * The names of the attributes of one type.
 *
 * @param string $type Such as "boolean" or "url".
 * @return string[]
 */
function arcade_elements_attributes_of_type( $type ) {
	return array_keys( wp_list_filter( arcade_elements_attribute_table(), array( 'type' => $type ) ) );
}
